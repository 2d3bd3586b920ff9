from chalknet_file import DataFile

# %% [markdown]
# ## Reading labelled texts
# A text is a list of words, with the label 1 (positive) or 0 (negative).

# %%
import random
import re
from collections import Counter

Text = tuple[list[str], int]


def split(texts: list[Text], parts: int) -> tuple[list[Text], list[Text]]:
    """Holds out the last part of each class. Texts that lie together are often alike."""
    kept: list[Text] = []
    held_out: list[Text] = []
    for label in (0, 1):
        own = [text for text in texts if text[1] == label]
        cut = len(own) * (parts - 1) // parts
        kept += own[:cut]
        held_out += own[cut:]
    return kept, held_out


def read_texts(file: DataFile, labels: list[str]) -> tuple[list[Text], list[Text]]:
    """The training texts and the test texts."""
    if file.kind == "tokenised reviews":
        file.text(), file.text()  # The names of the two classes.
        vocabulary = file.list_of(file.text)

        def review() -> Text:
            return [vocabulary[word] for word in file.list_of(file.number)], file.number()

        return file.list_of(review), file.list_of(review)

    texts, names = file.list_of(file.text), file.list_of(file.text)
    classes = [names[index] for index in file.list_of(file.number)]
    if len(set(labels) & set(names)) < 2:
        labels = sorted((name for name, _ in Counter(classes).most_common(2)), key=str.lower)
    # The page follows Unicode's rules for words. This simpler rule differs on a few.
    words = [re.findall(r"\w+(?:['’]\w+)*", text.lower()) for text in texts]
    pairs = zip(words, classes, strict=True)
    return split([(text, labels.index(name)) for text, name in pairs if name in labels], 5)


def some_of(texts: list[Text], size: int | None, seed: int) -> list[Text]:
    chosen = random.Random(seed).sample(range(len(texts)), min(size or len(texts), len(texts)))
    return [texts[index] for index in sorted(chosen)]
