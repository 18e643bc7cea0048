"""Letting the internet in through Tailscale Funnel."""
