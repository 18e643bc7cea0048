"""The names that a seat knows, for the links on its page and the names that it is typing."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET
from msgspec import to_builtins

from rules.core.chat.mentions import completions
from rules.core.names.link_targets import suggestions, targets
from tables.campaigns.access import seat_or_404
from tables.live.access import look


@never_cache
@require_GET
def follow(request: HttpRequest, campaign_id: str) -> JsonResponse:
    seat, names = seat_or_404(request, campaign_id), request.GET.getlist("name")
    viewing_as = request.GET.get("as", "")
    found = look(seat, lambda world, viewer: targets(world, viewer, names), viewing_as)
    return JsonResponse({"targets": to_builtins(found)})


@never_cache
@require_GET
def complete(request: HttpRequest, campaign_id: str) -> JsonResponse:
    seat, typed = seat_or_404(request, campaign_id), request.GET.get("q", "")
    viewing_as = request.GET.get("as", "")
    suggest = completions if request.GET.get("after") == "@" else suggestions
    found = look(seat, lambda world, viewer: suggest(world, viewer, typed), viewing_as)
    return JsonResponse({"suggestions": to_builtins(found)})
