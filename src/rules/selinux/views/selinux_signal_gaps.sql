-- Silence is not the cluster saying that all is well.
CREATE VIEW selinux_signal_gaps AS
SELECT
  'The input does not hold the cluster''s own verdict on SELinux conflicts.' AS reason,
  'oc adm inspect ns/openshift-config' AS collect
WHERE NOT EXISTS (FROM selinux_signals);
