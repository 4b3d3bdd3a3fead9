"""What concerns an account across all apps: finding one by name, and deleting one."""
