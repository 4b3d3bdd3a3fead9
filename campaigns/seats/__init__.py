"""Who sits at a campaign's table, and the addresses that invitations carry."""
