"""Writes assets/fonts/cabinet.ttf from the pictures below. It needs `pip install fonttools`."""

import re
from collections.abc import Sequence
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

BLOCK = 140  # of 1,000 to the em

# Each sheet has its characters, and then their five rows side by side.
SHEETS = {
    "0123456789": """
        ### ..# ### ### #.# ### #.. ### ### ###
        #.# ..# ..# ..# #.# #.. #.. ..# #.# #.#
        #.# ..# ### ### ### ### ### ..# ### ###
        #.# ..# #.. ..# ..# ..# #.# ..# #.# ..#
        ### ..# ### ### ..# ### ### ..# ### ..#""",
    "ABCDEFGHIJKLM": """
        ### ##. ### ##. ### ### ### #.# # ..# #.# #.. #####
        #.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. #.#.#
        ### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...#
        #.# ### ### ##. ### #.. ### #.# # ### #.# ### #...#""",
    "NOPQRSTUVWXYZ": """
        #..# ### ### ###. ### ### ### #.# #.# #...# #.# #.# ###
        ##.# #.# #.# #.#. #.# #.. .#. #.# #.# #...# #.# #.# ..#
        #.## #.# ### #.#. ##. ### .#. #.# #.# #.#.# .#. ### .#.
        #..# #.# #.. #.#. #.# ..# .#. #.# #.# #.#.# #.# .#. #..
        #..# ### #.. #### #.# ### .#. ### .#. ##### #.# .#. ###""",
}

pictures: dict[str, Sequence[str]] = {".notdef": ["..."] * 5, " ": [".."] * 5}
for characters, sheet in SHEETS.items():
    pictures.update(zip(characters, zip(*(line.split() for line in sheet.strip().splitlines()))))


def outline(rows: Sequence[str]) -> Glyph:
    pen = TTGlyphPen(None)
    for height, row in enumerate(reversed(rows)):
        for run in re.finditer("#+", row):
            left, right, bottom = (run.start() + 0.5) * BLOCK, (run.end() + 0.5) * BLOCK, height * BLOCK
            pen.moveTo((left, bottom))
            for corner in (left, bottom + BLOCK), (right, bottom + BLOCK), (right, bottom):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


names = {key: key if key == ".notdef" else f"uni{ord(key):04X}" for key in pictures}
plain = {key: key for key in pictures if key != ".notdef"} | dict(zip("ÁÉÍÓÚÑ", "AEIOUN"))
glyphs = {names[key]: outline(rows) for key, rows in pictures.items()}

font = FontBuilder(1000, isTTF=True)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({ord(case): names[key] for own, key in plain.items() for case in (own, own.lower())})
font.setupGlyf(glyphs)
font.setupHorizontalMetrics({
    names[key]: ((len(rows[0]) + 1) * BLOCK, glyphs[names[key]].xMin) for key, rows in pictures.items()
})
font.setupHorizontalHeader(ascent=850, descent=-150)
font.setupNameTable({"familyName": "Cabinet", "styleName": "Regular", "psName": "Cabinet"})
font.setupOS2(sTypoAscender=850, sTypoDescender=-150, usWinAscent=850, usWinDescent=150)
font.setupPost()
font.save(Path(__file__).parent / "assets/fonts/cabinet.ttf")
