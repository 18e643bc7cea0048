"""The Notices page, on which people turn notices on."""
