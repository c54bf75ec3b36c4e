"""What no emulator checks, read from the template as SAM hands it to CloudFormation."""

import json
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from kickoff.rules.clock import Clock, dates_from
from kickoff.services.publishing.known_days import PUBLISHER_TIMEOUT
from tests.deploy.tools import CHECKOUT, CLOUD_PYTHON, run
from tests.support.stack import template

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def resources():
    translate = Path(__file__).with_name("translate.py")
    return json.loads(run(CLOUD_PYTHON, "-P", translate, CHECKOUT / "template.yaml"))["Resources"]


def of_type(resources, kind):
    return [each["Properties"] for each in resources.values() if each["Type"] == f"AWS::{kind}"]


def test_the_api_gets_every_route_and_all_of_its_cors_settings(resources):
    body = resources["Api"]["Properties"]["Body"]
    assert set(body["paths"]) == {route.path for route in template().routes}
    cors = body["x-amazon-apigateway-cors"]
    assert cors["allowOrigins"] == {"Ref": "AllowedOrigins"}
    assert "Authorization" in cors["allowHeaders"]


def test_the_publisher_runs_at_midnight_in_berlin(resources):
    schedule = resources["PublishFunctionMidnight"]["Properties"]
    assert schedule["ScheduleExpression"] == "cron(0 0 * * ? *)"
    assert schedule["ScheduleExpressionTimezone"] == "Europe/Berlin"


def test_a_failed_scheduled_run_goes_to_the_alarms_topic(resources):
    schedule = resources["PublishFunctionMidnight"]["Properties"]
    alias = resources[schedule["Target"]["Arn"]["Ref"]]["Properties"]
    config = resources["PublishFunctionEventInvokeConfig"]["Properties"]
    assert config["Qualifier"] == alias["Name"]
    assert config["DestinationConfig"]["OnFailure"]["Destination"] == {"Ref": "Alarms"}
    assert "sns:publish" in json.dumps(resources["PublishFunctionRole"]).lower()


def test_the_days_ahead_alarm_outwaits_the_longest_day_but_not_a_missed_run(resources):
    zone = resources["PublishFunctionMidnight"]["Properties"]["ScheduleExpressionTimezone"]
    runs = map(Clock.named(zone).opens_at, dates_from(date(2026, 1, 1), 366))
    gaps = [later - earlier for earlier, later in pairwise(runs)]
    alarm = resources["DaysAheadAlarm"]["Properties"]
    patience = timedelta(seconds=alarm["Period"] * alarm["EvaluationPeriods"])
    assert max(gaps) + timedelta(minutes=30) < patience < 2 * min(gaps)
    assert alarm["TreatMissingData"] == "breaching"


def test_the_planner_knows_the_publishers_timeout(resources):
    timeout = resources["PublishFunction"]["Properties"]["Timeout"]
    assert timedelta(seconds=timeout) == PUBLISHER_TIMEOUT


def test_every_function_logs_to_the_group_that_expires(resources):
    for function in of_type(resources, "Lambda::Function"):
        assert function["LoggingConfig"]["LogGroup"] == {"Ref": "Logs"}


def test_only_the_publisher_may_read_the_secret_that_puzzles_are_drawn_from(resources):
    roles = {name: each for name, each in resources.items() if each["Type"] == "AWS::IAM::Role"}
    readers = [name for name, role in roles.items() if '"Secret"' in json.dumps(role)]
    assert readers == ["PublishFunctionRole"]


def test_an_idle_stack_costs_less_than_two_dollars_a_month(resources):
    alarms = of_type(resources, "CloudWatch::Alarm")
    metrics = {alarm["MetricName"] for alarm in alarms if alarm["Namespace"] == "Kickoff"}
    secrets = of_type(resources, "SecretsManager::Secret")
    assert 0.40 * len(secrets) + 0.10 * len(alarms) + 0.30 * len(metrics) < 2


def test_every_function_has_an_event_file():
    functions = {path.parent.name for path in CHECKOUT.glob("functions/*/app.py")}
    assert functions <= {path.stem for path in CHECKOUT.glob("events/*.json")}
