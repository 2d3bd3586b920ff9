# %% [markdown]
# ## Reading Chalknet's data files
# You can run this cell without reading it. A data file is a row of numbers, texts and lists.

# %%
import gzip
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from urllib.request import urlopen

Item = TypeVar("Item")


class DataFile:
    """A file beside this notebook. If it is not there, it is downloaded from `address`."""

    def __init__(self, name: str, address: str | None) -> None:
        if not Path(name).exists():
            if address is None:
                raise FileNotFoundError(f"Put {name} beside this notebook. The page saved both.")
            with urlopen(address) as response:
                Path(name).write_bytes(gzip.decompress(response.read()))
        self.content, self.place = Path(name).read_bytes(), 0
        if self.take(6) != b"CHALK\x01":
            raise ValueError(f"{name} is not a data file of Chalknet.")
        self.kind = self.text()

    def take(self, count: int) -> bytes:
        self.place += count
        return self.content[self.place - count : self.place]

    def number(self) -> int:
        """Each byte holds 7 bits of the number. Its eighth bit says that another byte follows."""
        value = shift = 0
        while True:
            byte = self.content[self.place]
            self.place += 1
            value += (byte & 127) << shift
            shift += 7
            if byte < 128:
                return value

    def block(self) -> bytes:
        return self.take(self.number())

    def text(self) -> str:
        return self.block().decode()

    def list_of(self, read: Callable[[], Item]) -> list[Item]:
        return [read() for _ in range(self.number())]
