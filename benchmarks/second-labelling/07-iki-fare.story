format: story 1
title: İki Fare
origin: bundled, model-written and model-labelled

[Tarla faresi | fare nom subj animal] yaşlı bir [meşenin | meşe gen obj physical] [kovuğunda | kovuk loc obj place] yaşarmış.
[Ø | fare gen obj personal] [Kuzeni | kuzen nom subj animal] ise çoktan [şehre | şehir dat obj place] yerleşmiş.
[Ø | kuzen nom subj personal] Bir [gün | - nom obj time] [onu | fare acc obj personal] görmeye gelmiş.
[[Tarla faresi | fare nom subj animal] ile [Ø | fare gen obj personal] [kuzeni | kuzen nom subj animal] | ikisi nom subj animal pl] [birbirlerini | ikisi acc obj reciprocal pl] çok özlemişler.
[Ø | ikisi nom subj personal pl] [Akşama | - dat obj time] kadar konuşmuşlar.
[Ø | ikisi gen obj personal pl] [Karınları | - nom subj physical pl] acıkınca [ev sahibi | fare nom subj animal] [Ø | fare gen obj personal] en iyi [palamutlarını | palamut acc obj physical pl] getirmiş.
[Ø | fare nom subj personal] [Onları | palamut acc obj personal pl] [bayram | - nom obj time] için saklıyormuş.
Ama [şehir faresi | kuzen nom subj animal] [Ø | kuzen gen obj personal] [burnunu | - acc obj physical] kıvırmış.
[Ø | kuzen nom subj personal] “[Sen | fare nom subj personal 2sg] [burada | kovuk loc obj locative] hep [bunları | palamut acc obj personal pl] mı yiyorsun?” demiş.
“[Benimle | kuzen ins obj personal 1sg] [şehre | şehir dat obj place] gel, [orada | şehir loc obj locative] her [şey | - nom subj abstract] var.”
Bu [öneri | öneri nom subj abstract] [tarla faresinin | fare gen obj animal] [uykusunu | - acc obj abstract] kaçırmış.
[Ø | fare nom subj personal] Bütün [gece | - nom obj time] [onu | öneri acc obj personal] düşünmüş, [Ø | fare nom subj personal] [sabah | - nom obj time] da [Ø | öneri acc obj personal] [kabul | - nom obj abstract] etmiş.
[Kuzenler | ikisi nom subj animal pl] bir [saman arabasına | araba dat obj physical] saklanmışlar.
[Araba | araba nom subj physical] [onları | ikisi acc obj personal pl] büyük bir [evin | ev gen obj place] [önüne | - dat obj place] kadar götürmüş.
[Ø | ikisi nom subj personal pl] Bir [delikten | - abl obj place] geçip [kilere | kiler dat obj place] girmişler.
[Orası | kiler nom subj locative] [yiyeceklerle | - ins obj physical pl] doluymuş.
[Tarla faresi | fare nom subj animal] kocaman bir [peynir | peynir nom obj physical] görmüş ve [Ø | fare nom subj personal] [kendini | fare acc obj reflexive] [cennette | - loc obj place] sanmış.
[Ø | fare nom subj personal] [Ø | peynir acc obj personal] Tam ısıracakken [aşçı | aşçı nom subj human] içeri girmiş.
[Ø | aşçı gen obj personal] [Elinde | - loc obj physical] bir [süpürge | süpürge nom subj physical] varmış.
[Ø | aşçı nom subj personal] [Fareleri | ikisi acc obj animal pl] görünce [onu | süpürge acc obj personal] [Ø | ikisi gen obj personal pl] [üstlerine | - dat obj place pl] fırlatmış.
[Ø | ikisi nom subj personal pl] [Kendilerini | ikisi acc obj reflexive pl] bir [çuvalın | çuval gen obj physical] [arkasına | arka dat obj place] zor atmışlar.
[Ø | aşçı nom subj personal] Gidinceye kadar [Ø | ikisi nom subj personal pl] [orada | arka loc obj locative] titreyerek beklemişler.
[Şehir faresi | kuzen nom subj animal], “[Ondan | aşçı abl obj personal] korkma, [Ø | aşçı gen obj personal] [gözleri | - nom subj physical pl] iyi görmez,” demiş.
Daha [Ø | kuzen gen obj personal] [sözü | - nom subj abstract] bitmeden [raftan | - abl obj physical] bir [kedi | kedi nom subj animal] atlamış.
[Ø | kedi nom subj personal] [Tarla faresini | fare acc obj animal] [Ø | fare gen obj personal] [kuyruğundan | - abl obj physical] yakalamış.
Neyse ki [Ø | fare gen obj personal] [kuzeni | kuzen nom subj animal] [un kavanozunu | - acc obj physical] [onun | kedi gen obj personal] [başına | - dat obj physical] devirmiş.
[Tarla faresi | fare nom subj animal] kurtulur kurtulmaz [sokağa | - dat obj place] fırlamış.
[Ø | fare nom subj personal] “[Peynir | peynir nom subj physical] [sende | kuzen loc obj personal 2sg] kalsın, [ben | fare nom subj personal 1sg] bu [şehirde | şehir loc obj place] yaşayamam,” demiş.
[Ø | fare nom subj personal] Üç [gün | - nom obj time] yürüyüp [Ø | fare gen obj personal] [kovuğuna | kovuk dat obj place] varmış.
[Ø | fare gen obj personal] [Palamutları | palamut nom subj physical pl] hâlâ [orada | kovuk loc obj locative] duruyormuş.
[Ø | fare nom subj personal] [Onları | palamut acc obj personal pl] hiç korkmadan, yavaş yavaş yemiş.
