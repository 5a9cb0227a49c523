"""A deal kept only its one verdict and event. They become the first entry of `told`, so that it is not told again."""

from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.execute(
        """
        UPDATE mail_deals
        SET told = json_object(
            CASE kind WHEN 'item' THEN '' ELSE coalesce(json_extract(verdict, '$.label'), '') END, event_id
        )
        WHERE told = '{}' AND (event_id != '' OR json_extract(verdict, '$.source') IS NOT NULL)
        """
    )
