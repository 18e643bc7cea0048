"""What a file is, going by its name."""

NOTES = (".md", ".markdown", ".txt")
SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif")
ZIP = ".zip"

# What to do about the formats that people are likely to try.
ADVICE = {
    **dict.fromkeys((".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"), "Save it as Markdown."),
    **dict.fromkeys((".htm", ".html"), "Export it as Markdown. In Notion, choose Markdown & CSV."),
    **dict.fromkeys((".numbers", ".fods", ".xlsb", ".gsheet"), "Export it as XLSX or CSV."),
    **dict.fromkeys((".bmp", ".heic", ".svg", ".tif", ".tiff"), "Save it as PNG or JPEG."),
}
SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini", "icon\n")


def is_hidden(path: str) -> bool:
    """Whether a program keeps it for itself: settings, the trash, lock files and the like."""
    parts = path.lower().split("/")
    return any(part.startswith((".", "~$")) or part in SYSTEM_FILES for part in parts)


def why_unread(suffix: str) -> str:
    if suffix in ADVICE:
        return f"Parley does not read {suffix[1:].upper()} files. {ADVICE[suffix]}"
    return "It is not a note, a spreadsheet or a picture."
