"""A three-scene mystery, as a GM might keep it in Obsidian."""

from io import BytesIO

from PIL import Image

PEOPLE = {
    "Odile Marsh": "She forged the will.",
    "Bram Tolley": "He saw her at the mill.",
    "Sela Finch": "She is in debt.",
    "Hob": "He fences silver.",
    "Wenna": "She reports to [[Odile Marsh]].",
    "The miller": "He moved the body.",
}
CLUES = {
    "The inn": ("A wet coat", "A torn page", "Black wax"),
    "The market": ("A pawn ticket", "A silver spoon"),
    "The mill": ("A cut rope", "A boot print", "A quill"),
}
STATEMENTS = """Speaker,Statement,Intent,Truth,Scene,Contradicted by
Odile,I was asleep.,Lie,She was at the mill.,The inn,A wet coat
Odile,He owed me money.,,,The inn,
Bram Tolley,I saw nobody.,lie,He saw Odile.,The inn,
Sela,The bell rang at ten.,True,,The inn,
"""
SCENES = {
    "The inn": "---\nkind: Dialog\n---\n[[Odile Marsh]], [[Bram Tolley]] and [[Sela Finch]] dine.",
    "The market": "Cast: Hob, Wenna\n\n## Zones\n- Gate\n- Stalls\n- Well\n- Alley\n- Quay",
    "The mill": "---\ntype: Crime Scene\n---\n[[The miller]] waits by the wheel.",
}


def picture(shade=0):
    Image.new("RGB", (24, 24), (40 * shade % 256, 90, 120)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def vault():
    files = {"Statements.csv": STATEMENTS}
    for number, (name, secret) in enumerate(PEOPLE.items()):
        head = "---\nDescription: A stranger to the party.\nDeceit: 3\n---\n"
        files[f"NPCs/{name}.md"] = f"{head}![[face {number}.png]]\n\n{secret}"
        files[f"Pictures/face {number}.png"] = picture(number)
    for scene, text in SCENES.items():
        files[f"Scenes/{scene}.md"] = text
        files |= {f"Clues/{name}.md": f"It lies in [[{scene}]]." for name in CLUES[scene]}
    for title in ("A summons", "The ledger"):
        files[f"Handouts/{title}.md"] = "Come to the mill at *ten*.\n\n%%It is a forgery.%%"
    return {f"The drowned clerk/{path}": content for path, content in files.items()}
