"""WebKit and Firefox, through Selenium. Only `scripts/test --browsers` runs these."""
