"""Every service, by its key."""

from tables.notices.discord import Discord
from tables.notices.service import Service
from tables.notices.web_push import WebPush

SERVICES: dict[str, Service] = {service.key: service for service in (WebPush(), Discord())}
