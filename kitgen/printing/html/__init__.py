"""HTML and SVG, and the PDF that WeasyPrint makes of them."""
