-- For a rule's gaps: one row is a kind that was not collected at all, of those listed as `Pod` or `Deployment.apps`.
CREATE MACRO missing_kinds(kind_names) AS TABLE
SELECT
  format('The input holds no {} objects.', split_part(kind_name, '.', 1)) AS reason,
  list_command(kind_name) AS collect
FROM unnest(kind_names) AS wanted (kind_name)
ANTI JOIN coverage ON kind_name = concat_ws('.', kind, nullif(api_group, ''));
