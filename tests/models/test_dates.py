from datetime import UTC, datetime

import pytest

from groundgraph.models.dates import to_moment


@pytest.mark.parametrize(
    "written",
    ["2026-08-23", "2026/8/23", "2026.8.23", "2026年8月23日", 20260823, "23/08/2026", "August 23rd, 2026"],
)
def test_a_day_starts_at_midnight_utc(written):
    assert to_moment(written) == datetime(2026, 8, 23, tzinfo=UTC)


@pytest.mark.parametrize(
    "written",
    [
        "2026-08-23T14:00:00Z",
        "2026-08-23 22:00+08:00",
        "2026/8/23 14:00 UTC",
        "2026年8月23日 22:00:00 +0800",
        "8/23/2026 2:00 PM",
        "Sun, 23 Aug 2026 14:00:00 GMT",
        "Sun, 23 Aug 2026 08:30:00 -0530",
        "Sun Aug 23 14:00:00 UTC 2026",
        "Sun Aug 23 2026 22:00:00 GMT+0800 (China Standard Time)",
        "Sunday, August 23, 2026 at 2:00\u202fPM",
        "2026-08-23 14:00:00 +0000 UTC",
        "2026/8/23 22:00 GMT+8",
        "2026年8月23日14时",
        "2026年8月23日14：00",
        "2026年8月23日 星期日 下午2点",
        "2026年08月23日14時00分00秒",
        "2026年8月23日晚上7点半+05:30",
        1787493600,
        "1787493600000",
    ],
)
def test_times_and_zones(written):
    assert to_moment(written) == datetime(2026, 8, 23, 14, tzinfo=UTC)


@pytest.mark.parametrize(
    "written",
    [
        "yesterday",
        "2026-02-30",
        "23/08/26",
        "2026/8/23 25:00",
        "23 Aug 2026 10:00 CST",
        "2026年8月23日晚上12点",
        True,
        2026,
    ],
)
def test_anything_else_is_refused(written):
    with pytest.raises(ValueError, match="is not a date"):
        to_moment(written)
