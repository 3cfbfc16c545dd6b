format: story 1
title: Keloğlan'ın Rüyası
origin: bundled, model-written and model-labelled

[Keloğlan'ın | keloğlan gen obj human] [bahçesinde | bahçe loc obj place] eğri bir [dut ağacı | dut nom subj physical] varmış.
[Ø | keloğlan nom subj personal] Bir [gün | - nom obj time] [onun | dut gen obj personal] [gölgesinde | - loc obj place] uyurken bir [rüya | rüya nom obj abstract] görmüş.
Yeşil sarıklı bir [derviş | derviş nom subj human] [ona | keloğlan dat obj personal] [İstanbul'u | istanbul acc obj place] gösteriyormuş.
[Ø | derviş nom subj personal] “[Ø | keloğlan gen obj personal 2sg] [Kısmetin | - nom subj abstract] [orada | istanbul loc obj locative], büyük [köprünün | köprü gen obj place] [başında | - loc obj place],” diyormuş.
[Keloğlan | keloğlan nom subj human] uyanınca [Ø | keloğlan gen obj personal] [rüyasını | rüya acc obj abstract] [Ø | keloğlan gen obj personal] [anasına | ana dat obj human] anlatmış.
[Kadın | ana nom subj human] [ona | rüya dat obj personal] hiç [önem | - nom obj abstract] vermemiş.
Ama [Ø | ana gen obj personal] [oğlu | keloğlan nom subj human] direnince [Ø | ana nom subj personal] [çörek | çörek nom obj physical] pişirmiş, [Ø | ana nom subj personal] [Ø | çörek acc obj personal] bir [beze | - dat obj physical] sarmış.
[Ø | ana nom subj personal] “[Kendine | keloğlan dat obj reflexive 2sg] iyi bak,” deyip [onu | keloğlan acc obj personal] uğurlamış.
[Keloğlan | keloğlan nom subj human] [yolda | - loc obj place] [kervancılarla | kervancılar ins obj human pl] karşılaşmış.
[Onlar | kervancılar nom subj personal pl] da [oraya | istanbul dat obj locative] gidiyorlarmış.
[Keloğlan | keloğlan nom subj human] [Ø | kervancılar gen obj personal pl] [develerini | - acc obj animal pl] sulamış, [onlar | kervancılar nom subj personal pl] da [onu | keloğlan acc obj personal] [Ø | kervancılar gen obj personal pl] [yanlarına | - dat obj place pl] almışlar.
[Ø | keloğlan nom subj personal] [Şehre | istanbul dat obj place] varınca [köprüyü | köprü acc obj place] aramış, [Ø | keloğlan nom subj personal] [Ø | köprü acc obj personal] sora sora bulmuş.
[Ø | keloğlan nom subj personal] Üç [gün | - nom obj time] [orada | köprü loc obj locative] beklemiş.
[İnsanlar | insanlar nom subj human pl] [birbirlerine | insanlar dat obj reciprocal pl] çarpa çarpa geçiyor, ama [Ø | insanlar nom subj personal pl] [ona | keloğlan dat obj personal] bakmıyorlarmış.
Yalnız bir [fırıncı | fırıncı nom subj human] [Ø | keloğlan gen subj personal] hiç kımıldamadığını görmüş.
[Ø | fırıncı nom subj personal] [Onu | keloğlan acc obj personal] [Ø | fırıncı gen obj personal] [dükkânına | dükkân dat obj place] çağırmış, [Ø | fırıncı nom subj personal] [Ø | keloğlan gen obj personal] [eline | - dat obj physical] sıcak bir [simit | simit nom obj physical] tutuşturmuş.
[Ø | fırıncı nom subj personal] “[Sen | keloğlan nom subj personal 2sg] [burada | köprü loc obj locative] [kimi | - acc obj human] bekliyorsun?” diye sormuş.
[Keloğlan | keloğlan nom subj human] [simidi | simit acc obj physical] bir [solukta | - loc obj abstract] bitirmiş, sonra [Ø | keloğlan nom subj personal] [Ø | keloğlan gen subj personal] niçin geldiğini söylemiş.
[Fırıncı | fırıncı nom subj human] öyle gülmüş ki [Ø | fırıncı gen obj personal] [gözleri | - nom subj physical pl] yaşarmış.
“[Ben | fırıncı nom subj personal 1sg] de her [gece | - nom obj time] uzak bir [köy | köy nom obj place] görüyorum.
[Orada | köy loc obj locative] kel bir [oğlan | keloğlan nom subj human] yaşıyor, [Ø | keloğlan gen obj personal] [bahçesinde | bahçe loc obj place] de eğri bir [dut | dut nom subj physical] var.
[Ø | dut gen obj personal] [Dibinde | dip loc obj place] bir [küp | küp nom subj physical] gömülü, ama [Ø | fırıncı nom subj personal 1sg] [onun | küp gen obj personal] için [Ø | fırıncı gen obj personal 1sg] [işimi | - acc obj abstract] bırakıyor muyum?”
[Keloğlan | keloğlan nom subj human] [Ø | fırıncı gen subj personal] [kendisinden | keloğlan abl obj reflexive] [söz | - nom obj abstract] ettiğini anlamış.
[Ø | keloğlan nom subj personal] [Ø | keloğlan gen obj personal] [Takkesini | - acc obj physical] iyice bastırmış, [Ø | keloğlan nom subj personal] [onunla | fırıncı ins obj personal] vedalaşmış.
[Ø | keloğlan nom subj personal] [Köye | köy dat obj place] döner dönmez [ağacın | dut gen obj physical] [dibini | dip acc obj place] kazmış.
[Küp | küp nom subj physical] gerçekten [oradaymış | dip loc obj locative].
[Ø | küp nom subj personal] O kadar ağırmış ki [[ana | ana nom subj human] ile [oğul | keloğlan nom subj human] | ikisi nom subj human pl] [onu | küp acc obj personal] zor çıkarmışlar.
[Ø | ikisi nom subj personal pl] [Ø | küp gen obj personal] [Kapağını | - acc obj physical] açınca [altınları | altın acc obj physical pl] görmüşler ve [Ø | ikisi nom subj personal pl] [birbirlerine | ikisi dat obj reciprocal pl] sarılmışlar.
[Keloğlan | keloğlan nom subj human] [onları | altın acc obj personal pl] saymış, [Ø | keloğlan nom subj personal] [Ø | altın acc obj personal pl] iki [torbaya | - dat obj physical] bölmüş.
[Ø | keloğlan nom subj personal] “[Fırıncı | fırıncı nom subj human] olmasa [Ø | keloğlan nom subj personal 1sg] [bunları | altın acc obj personal pl] bulamazdım,” demiş.
[Onun | fırıncı gen obj personal] [payını | - acc obj physical] [İstanbul'a | istanbul dat obj place] [kendisi | keloğlan nom subj reflexive] götürmüş.
