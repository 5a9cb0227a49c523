"""What keeps an installation sound over the years: backups and retention."""
