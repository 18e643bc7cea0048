"""Every service, by its key."""

from tables.notices.service import Service

SERVICES: dict[str, Service] = {}
