"""A watcher may follow one page in several sizes or colours."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    store = op.get_bind()
    last_id = store.scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'targets'"))
    with op.batch_alter_table("targets", table_kwargs={"sqlite_autoincrement": True}) as targets:
        targets.drop_constraint("uq_targets_watcher_id_url", type_="unique")
        targets.create_unique_constraint("uq_targets_watcher_id_url_variant", ["watcher_id", "url", "variant"])
    if last_id:  # the rebuilt table would hand out the ids of deleted targets again
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'targets'")
        store.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('targets', :last_id)"), {"last_id": last_id})
