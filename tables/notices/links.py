from django.urls import get_script_prefix, reverse


def table_path(campaign_id: str) -> str:
    """Relative to the site's root, whatever its prefix: the sender has no request to tell it."""
    return reverse("table", args=[campaign_id]).removeprefix(get_script_prefix())
