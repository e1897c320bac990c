-- For a rule's gaps: one row is a kind, of those listed, that was not collected at all.
CREATE MACRO missing_kinds(kinds) AS TABLE
SELECT
  format('The input holds no {} objects.', kind) AS reason,
  format('oc get {0}s -A -o yaml > {0}s.yaml', lower(kind)) AS collect
FROM unnest(kinds) AS wanted (kind)
ANTI JOIN coverage USING (kind);
