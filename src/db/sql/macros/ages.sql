-- Whether something began less than that many minutes before the capture. What is of unknown age did not, and a time
-- long after the capture comes from a wrong clock.
CREATE MACRO is_recent(began_at, captured_at, minutes) AS
  coalesce(began_at > captured_at - to_seconds(minutes * 60) AND began_at < captured_at + to_days(1), false);

-- ` for 3 hours`, to end a clause. Empty when the age is unknown or under a minute. Go's zero time means unknown.
CREATE MACRO for_how_long(began_at, captured_at) AS coalesce([
  ' for ' || CASE
    WHEN minutes >= 2880 THEN minutes // 1440 || ' days'
    WHEN minutes >= 120 THEN minutes // 60 || ' hours'
    WHEN minutes >= 1 THEN counted(minutes, 'minute')
  END
  FOR minutes IN [date_sub('minute', began_at, captured_at)] IF year(began_at) > 1970
][1], '');
