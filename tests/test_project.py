"""The layers hold, and the docs and examples do what they say."""

import ast
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.paper import pages

# From the bottom up. A layer imports only from the rows before its own.
ROWS = ["game", "maps", "codes", "solving", "language", "printing reading writing", "jobs", "cli"]
LAYERS = {layer: height for height, row in enumerate(ROWS) for layer in row.split()}
# The one layer that may import each library.
HOMES = {
    "click": "cli",
    "noise": "maps",
    "polib": "language",
    **dict.fromkeys(["reportlab", "pypdfium2"], "printing"),
    **dict.fromkeys(["PIL", "chardet", "python_calamine"], "reading"),
    "xlsxwriter": "writing",
}
SOURCES = sorted((ROOT / "papergen").rglob("*.py"))
DOCS = [ROOT / "README.md", ROOT / "examples" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
every_doc = pytest.mark.parametrize("doc", DOCS, ids=lambda doc: str(doc.relative_to(ROOT)))


def anchors_in(doc):
    """The anchor of each heading in a Markdown file, such as "game-codes" for "Game codes"."""
    headings = re.findall(r"^#+ (.*)", doc.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def typed_in(block, program):
    """The arguments of each call of a program in a console block, with the output shown for it."""
    return re.findall(rf"^\$ {program} (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


def imports(path):
    """Each name that a source file imports, as the list of its dotted parts."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path}: a relative import would hide its layer"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    for path in (ROOT / "papergen" / layer).rglob("*.py"):
        for package, *parts in imports(path):
            assert HOMES.get(package, layer) == layer, path
            if package == "papergen" and parts[0] != layer:
                assert LAYERS[parts[0]] < LAYERS[layer], path


@every_doc
def test_the_links_in_the_docs_lead_somewhere(doc):
    for link, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", doc.read_text("utf-8")):
        target = doc.parent / link if link else doc
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


@every_doc
def test_the_examples_in_the_docs_run_and_print_what_is_shown(doc):
    shutil.copytree(ROOT / "examples", "examples")
    text = doc.read_text("utf-8")
    for script in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(script, {})
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for file, shown in typed_in(block, "cat"):
            assert Path(file).read_text("utf-8") == shown
        for command, shown in typed_in(block, "papergen"):
            result = run(*shlex.split(command, comments=True), code=None if shown else 0)
            assert result.stdout == shown or not shown


def test_the_example_kit_and_placement_are_what_their_commands_make():
    run("kit", "--seed", 7, "-o", "kit.pdf")
    made, kept = pages("kit.pdf"), pages(ROOT / "examples" / "kit.pdf")
    assert [page.text for page in made] == [page.text for page in kept]
    run("place", "--game", "LSA15-7-25Q", "--secret", "example", "-o", "legal.csv")
    assert Path("legal.csv").read_text() == (ROOT / "examples" / "legal.csv").read_text()


def test_only_the_command_line_spells_a_flag():
    for path in SOURCES:
        if "cli" not in path.relative_to(ROOT).parts:
            assert not re.search(r"(?<![\w-])--[a-z]", path.read_text("utf-8")), path
