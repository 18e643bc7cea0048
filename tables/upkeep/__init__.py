"""The admin's page for backups, and for stopping Parley."""
