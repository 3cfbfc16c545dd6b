"""Tables and figures for the terminal, Markdown, HTML and LaTeX."""
