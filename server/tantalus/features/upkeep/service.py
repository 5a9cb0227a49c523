import asyncio
from dataclasses import dataclass

from tantalus.api.convert import build
from tantalus.domain.access import Token
from tantalus.features.upkeep.backups import Backups
from tantalus.features.upkeep.moving.moving_in import Mover
from tantalus.v1 import upkeep_pb2 as pb


@dataclass(frozen=True, slots=True)
class UpkeepService:
    mover: Mover
    backups: Backups

    async def move_in(self, request: pb.MoveInRequest, caller: Token) -> pb.MoveInResponse:
        report = await self.mover.move_in(request.file, caller, dry_run=request.dry_run)
        return await asyncio.to_thread(build, pb.MoveInResponse, report)

    async def create_backup(self, request: pb.CreateBackupRequest, caller: Token) -> pb.CreateBackupResponse:
        return build(pb.CreateBackupResponse, backup=await self.backups.create())

    async def list_backups(self, request: pb.ListBackupsRequest, caller: Token) -> pb.ListBackupsResponse:
        return build(pb.ListBackupsResponse, backups=await self.backups.listed())
