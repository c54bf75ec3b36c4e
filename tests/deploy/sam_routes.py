"""Prints the routes that `sam local start-api` would serve: `python sam_routes.py TEMPLATE`."""

import json
import sys

from samcli.lib.providers.api_provider import ApiProvider
from samcli.lib.providers.sam_stack_provider import SamLocalStackProvider

stacks, _ = SamLocalStackProvider.get_stacks(sys.argv[1])
routes = ApiProvider(stacks).routes
print(
    json.dumps(
        [[method, each.path, each.function_name] for each in routes for method in each.methods]
    )
)
