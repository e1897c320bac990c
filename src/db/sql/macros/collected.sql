-- Whether the absence of an object of this kind from this namespace proves that none exists.
-- Give a NULL namespace for a cluster-scoped kind.
CREATE MACRO collected(group_name, kind_name, namespace_name) AS EXISTS (
  FROM coverage AS seen
  WHERE seen.api_group = group_name AND seen.kind = kind_name AND seen.state = 'complete'
    AND (seen.namespace IS NULL OR seen.namespace = namespace_name)
);
