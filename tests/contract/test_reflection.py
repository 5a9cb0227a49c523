import asyncio

import grpc
from google.protobuf import json_format, message_factory
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from tantalus.contract.descriptors import rpcs


def reflected_methods(channel):
    """By path, learnt from the daemon alone, as grpcurl learns them."""
    database = ProtoReflectionDescriptorDatabase(channel)
    pool = DescriptorPool(database)
    services = map(pool.FindServiceByName, database.get_services())
    return {f"/{service.full_name}/{method.name}": method for service in services for method in service.methods}


async def test_reflection_describes_every_rpc_well_enough_to_call_it(world):
    await world.watch()
    path = "/tantalus.v1.WatcherService/ListWatchers"
    with grpc.insecure_channel(world.grpc_address) as channel:
        methods = await asyncio.to_thread(reflected_methods, channel)
        call = channel.unary_unary(path, None, message_factory.GetMessageClass(methods[path].output_type).FromString)
        reply = await asyncio.to_thread(call, b"", metadata=[("authorization", f"Bearer {world.token}")])
    assert {each for each in methods if each.startswith("/tantalus.")} == {rpc.path for rpc in rpcs()}
    assert json_format.MessageToDict(reply)["watchers"][0]["name"] == "Kettle"
