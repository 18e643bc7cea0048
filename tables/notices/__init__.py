"""Notices, from the outbox to the services that deliver them. See docs/notices.md."""
