"""Runs a notebook's code cells, in the folder of the data files that came with it.

Usage: notebook.py NOTEBOOK [NAME FILE]...
Prints what the cells printed, and how many figures they drew.
"""

import contextlib
import io
import json
import os
import sys
from pathlib import Path

import matplotlib.pyplot as plt

notebook = Path(sys.argv[1])
os.chdir(notebook.parent)
for name, file in zip(sys.argv[2::2], sys.argv[3::2], strict=True):
    Path(file).rename(name)

figures = []
plt.switch_backend("agg")
plt.show = lambda: (plt.savefig(io.BytesIO()), figures.append(plt.gcf()), plt.close())
names, printed = {}, io.StringIO()
with contextlib.redirect_stdout(printed):
    for cell in json.loads(notebook.read_text())["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], names)
print(json.dumps({"printed": printed.getvalue(), "figures": len(figures)}))
