-- The end of a sentence: a colon and what the cluster said or, if it said nothing, a full stop.
CREATE MACRO quoting(said) AS regexp_replace(coalesce(': ' || excerpt(said), ''), '\.?$', '.');
