-- Whether a user may be a part of the platform, which only the whole list of cluster operators could tell.
CREATE MACRO may_be_unknown_operator(username) AS
  coalesce(username LIKE 'system:serviceaccount:openshift-%' AND username NOT LIKE '%:openshift-operators:%', false)
  AND NOT collected('config.openshift.io', 'ClusterOperator', NULL);

-- One row if such a user calls an API that the upgrade removes.
CREATE VIEW removed_api_gaps AS
SELECT DISTINCT 'ClusterOperator' AS kind, 'They tell which callers belong to the platform.' AS note
FROM removed_api_callers
WHERE may_be_unknown_operator(username);
