"""Keeps resources/translations/zh_CN.ts in step with the program's words.

With --check it changes nothing, and fails if any is missing, unused or untranslated.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources/translations/zh_CN.ts"
SHOWN_KEYS = {"label", "help", "category", "description"}


def readable(name: str) -> str:
    """As readableName, in editor/io/Conversions.cpp."""
    words = name.replace("_", " ").replace("color", "colour")
    return words[:1].upper() + words[1:]


def code_words() -> Iterator[str]:
    """The commands stay in English, since scripts read what they print."""
    tools = subprocess.run(["qmake6", "-query", "QT_HOST_BINS"], check=True, capture_output=True, text=True).stdout.strip()
    folders = [str(each) for each in (ROOT / "editor").iterdir() if each.is_dir() and each.name != "cli"]
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts")
        subprocess.run([Path(tools, "lupdate"), "-I", ROOT, *folders, "-ts", found], check=True, capture_output=True)
        yield from (each.text or "" for each in ElementTree.parse(found).iter("source"))


def shown_in(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from shown_in(each)
    elif isinstance(value, dict):
        yield from value.get("options", {}).values()
        for key, each in value.items():
            yield from [each] if key in SHOWN_KEYS and isinstance(each, str) else shown_in(each)


def data_words() -> Iterator[str]:
    for file in (ROOT / "resources/nodes").glob("*.json"):
        node = json.loads(file.read_text("utf8"))
        yield from shown_in(node)
        yield readable(node["category"])
    for file in (ROOT / "materials").glob("*/*.json"):
        preset = json.loads(file.read_text("utf8"))
        yield from [preset["name"], readable(file.parent.name), *shown_in(preset)]
        yield from (readable(each["name"]) for each in preset.get("parameters", []))


def save(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Inkfrost"
    for source, translation in sorted(translations.items()):
        context[-1].tail = "\n"
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    CATALOGUE.write_text(ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n", "utf8")


def blanks(text: str) -> set[str]:
    return set(re.findall(r"%L?[1-9n]", text))


def main() -> int:
    known = {each.findtext("source", ""): each.findtext("translation", "") for each in ElementTree.parse(CATALOGUE).iter("message")}
    wanted = {source: known.get(source, "") for source in {*code_words(), *data_words()} if source}
    faults = [f"no translation: {source}" for source, text in wanted.items() if not text]
    faults += [f"other blanks: {source}" for source, text in wanted.items() if text and blanks(text) != blanks(source)]
    if "--check" in sys.argv:
        faults += [f"no longer used: {source}" for source in known.keys() - wanted.keys()]
    else:
        save(wanted)
    for fault in sorted(faults):
        print(fault)
    if faults:
        print(f"Run ./dev translate, and fill in {CATALOGUE.relative_to(ROOT)} in Qt Linguist.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
