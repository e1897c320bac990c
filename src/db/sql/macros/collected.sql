-- Whether the absence of an object of this kind from this namespace proves that none exists.
-- Give a NULL namespace for a cluster-scoped kind.
CREATE MACRO collected(group_name, kind_name, namespace_name) AS EXISTS (
  -- The columns are renamed, or they would capture an argument such as a bare `namespace`.
  FROM coverage AS seen (seen_group, seen_kind, seen_namespace, seen_state)
  WHERE seen_group = group_name AND seen_kind = kind_name AND seen_state = 'complete'
    AND (seen_namespace IS NULL OR seen_namespace = namespace_name)
);
