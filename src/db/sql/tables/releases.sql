-- All that is known of releases and of what they ask of a cluster. docs/upgrades.md gives the sources, and says how to
-- add a release. Change this date with the rows.
CREATE MACRO release_data_date() AS '2026-08-21';

/** A minor release of OpenShift (4 and 5) or of Kubernetes (1). */
CREATE TABLE releases AS
SELECT
  release,          -- Such as `4.18` or `1.31`
  major_minor(release) AS number, -- The same as a list, which sorts in order
  kubernetes_minor_of(major_minor(release)) AS kubernetes_minor, -- The N of its Kubernetes 1.N
  minimum_version,  -- The oldest patch of the release before it from which its newest builds can be reached
  released_on,      -- Its general availability. Like the other dates, text such as `2025-02-25`, or NULL if not known
  ends_on,          -- The end of its maintenance support
  extended_ends_on, -- The end of its first term of Extended Update Support (EUS)
  is_eus,           -- A control-plane-only upgrade can start or end on it
  prerequisites     -- How well those of the upgrade to it are known: `known`, `provisional` or `unknown`
FROM (VALUES
  ('4.2',  NULL,      '2019-10-29', '2020-07-13', NULL,         false, 'unknown'),
  ('4.3',  '4.2.21',  '2020-02-12', '2020-10-27', NULL,         false, 'unknown'),
  ('4.4',  '4.3.21',  '2020-05-18', '2021-02-24', NULL,         false, 'unknown'),
  ('4.5',  '4.4.13',  '2020-07-16', '2021-07-27', NULL,         false, 'unknown'),
  ('4.6',  '4.5.16',  '2020-11-09', '2022-10-27', NULL,         false, 'unknown'),
  ('4.7',  '4.6.24',  '2021-02-24', '2022-08-24', NULL,         false, 'unknown'),
  ('4.8',  '4.7.21',  '2021-07-27', '2023-01-27', '2023-04-27', true,  'unknown'),
  ('4.9',  '4.8.14',  '2021-10-18', '2023-04-18', NULL,         false, 'known'),
  ('4.10', '4.9.19',  '2022-03-10', '2023-09-10', NULL,         true,  'known'),
  ('4.11', '4.10.16', '2022-08-10', '2024-02-10', NULL,         false, 'known'),
  ('4.12', '4.11.11', '2023-01-17', '2024-07-17', '2025-01-17', true,  'known'),
  ('4.13', '4.12.16', '2023-05-17', '2024-11-17', NULL,         false, 'known'),
  ('4.14', '4.13.19', '2023-10-31', '2025-05-01', '2025-10-31', true,  'known'),
  ('4.15', '4.14.16', '2024-02-27', '2025-08-27', NULL,         false, 'known'),
  ('4.16', '4.15.18', '2024-06-27', '2025-12-27', '2026-06-27', true,  'known'),
  ('4.17', '4.16.8',  '2024-10-01', '2026-04-01', NULL,         false, 'known'),
  ('4.18', '4.17.11', '2025-02-25', '2026-08-25', '2027-02-25', true,  'known'),
  ('4.19', '4.18.19', '2025-06-17', '2026-12-17', NULL,         false, 'known'),
  ('4.20', '4.19.15', '2025-10-21', '2027-04-21', NULL,         true,  'known'),
  ('4.21', '4.20.15', '2026-02-03', '2027-08-03', NULL,         false, 'known'),
  ('4.22', '4.21.6',  '2026-06-09', '2027-12-31', NULL,         true,  'known'),
  ('4.23', NULL,      NULL,         NULL,         NULL,         false, 'provisional'),
  ('5.0',  NULL,      NULL,         NULL,         NULL,         false, 'provisional'),
  ('5.1',  NULL,      NULL,         NULL,         NULL,         false, 'provisional'),

  ('1.16', NULL,      '2019-09-18', '2020-08-04', NULL,         false, 'unknown'),
  ('1.17', NULL,      '2019-12-07', '2020-12-25', NULL,         false, 'known'),
  ('1.18', NULL,      '2020-03-25', '2021-06-18', NULL,         false, 'known'),
  ('1.19', NULL,      '2020-08-26', '2021-10-28', NULL,         false, 'known'),
  ('1.20', NULL,      '2020-12-08', '2022-02-28', NULL,         false, 'known'),
  ('1.21', NULL,      '2021-04-08', '2022-06-28', NULL,         false, 'known'),
  ('1.22', NULL,      '2021-08-04', '2022-10-28', NULL,         false, 'known'),
  ('1.23', NULL,      '2021-12-07', '2023-02-28', NULL,         false, 'known'),
  ('1.24', NULL,      '2022-05-03', '2023-07-28', NULL,         false, 'known'),
  ('1.25', NULL,      '2022-08-23', '2023-10-27', NULL,         false, 'known'),
  ('1.26', NULL,      '2022-12-08', '2024-02-28', NULL,         false, 'known'),
  ('1.27', NULL,      '2023-04-11', '2024-06-28', NULL,         false, 'known'),
  ('1.28', NULL,      '2023-08-15', '2024-10-28', NULL,         false, 'known'),
  ('1.29', NULL,      '2023-12-13', '2025-02-28', NULL,         false, 'known'),
  ('1.30', NULL,      '2024-04-17', '2025-07-15', NULL,         false, 'known'),
  ('1.31', NULL,      '2024-08-13', '2025-11-11', NULL,         false, 'known'),
  ('1.32', NULL,      '2024-12-11', '2026-02-28', NULL,         false, 'known'),
  ('1.33', NULL,      '2025-04-23', '2026-06-28', NULL,         false, 'known'),
  ('1.34', NULL,      '2025-08-27', '2026-10-27', NULL,         false, 'known'),
  ('1.35', NULL,      '2025-12-17', '2027-02-28', NULL,         false, 'known'),
  ('1.36', NULL,      '2026-04-22', '2027-06-28', NULL,         false, 'known'),
  ('1.37', NULL,      NULL,         NULL,         NULL,         false, 'provisional')
) AS known (release, minimum_version, released_on, ends_on, extended_ends_on, is_eus, prerequisites);

-- One row is something that a release asks of a cluster. `position` is the order to work in.
--   release    The upgrade to it has the prerequisite. 4.23 stands for 5.0 too, and 1.N is for all but OpenShift.
--   span       NULL: that upgrade alone. `first`: the first that goes there or beyond. `each`: all of those.
--   rule       The rule, or the area of rules, that judges it. NULL if no dump can.
--   setting    What the rule holds the cluster against.
--   platforms  NULL for all. `unknown` is that of an input that does not say.
--   guard      The cluster operator that refuses the upgrade for it, or `version` for the cluster version operator.
--   refusal    A regular expression for the type, reason and message of that refusal.
CREATE VIEW release_prerequisites AS
WITH requirements (id, title, release, span, rule, setting, platforms, guard, refusal) AS (VALUES
  ('patch-release', 'Move to a patch release that can upgrade',
    '4.3', 'first', 'patch-release-too-old', NULL, NULL, NULL, NULL),
  ('cloud-credentials', 'Prepare the cloud credentials',
    '4.9', 'each', 'cloud-credentials-unprepared', NULL,
    ['AWS', 'Azure', 'GCP', 'KubeVirt', 'OpenStack', 'oVirt', 'VSphere'],
    'cloud-credential', 'MissingUpgradeableAnnotation.*Manually|MissingRootCredential'),
  ('ingress-certificate-san', 'Reissue default ingress certificates that have no Subject Alternative Name',
    '4.10', 'first', 'ingress-certificate-no-san', NULL, NULL, 'ingress', 'no Subject Alternative Name'),
  ('rhel-7-workers', 'Replace RHEL 7 workers',
    '4.10', NULL, 'rhel-workers-unsupported', '7', NULL, NULL, NULL),
  ('vsphere-hardware', 'Run virtual hardware vmx-15 or later',
    '4.11', 'first', 'vsphere-hardware-old', '15', ['VSphere'], 'storage', 'has hardware version'),
  ('vsphere-6.7.3', 'Run vCenter and ESXi 6.7 Update 3 or later',
    '4.11', 'first', 'vsphere-version-old', '6.7.3', ['VSphere'], 'storage', '(ESXI|older vcenter) version'),
  ('vsphere-csi-driver', 'Remove a third-party vSphere CSI driver',
    '4.11', 'first', 'vsphere-csi-driver-foreign', NULL, ['VSphere'], 'storage', 'found existing unsupported'),
  ('vsphere-7.0.2', 'Run vCenter and ESXi 7.0 Update 2 or later',
    '4.13', 'first', 'vsphere-version-old', '7.0.2', ['VSphere'], 'storage', '(ESXI|older vcenter) version'),
  ('nutanix-cloud-conf', 'Create the ConfigMap of the Nutanix cloud controller',
    '4.13', NULL, 'nutanix-cloud-conf-missing', NULL, ['Nutanix'], 'cloud-controller-manager', 'MissingNutanix'),
  ('vsphere-in-tree-driver', 'Stop opting out of vSphere CSI migration',
    '4.14', NULL, 'vsphere-in-tree-driver', NULL, ['VSphere'], 'storage', 'LegacyDeprecatedInTreeDriver'),
  ('alibaba-cloud', 'Leave Alibaba Cloud, where clusters cannot upgrade',
    '4.14', 'first', 'platform-dropped', '4.17', ['AlibabaCloud'], 'cloud-controller-manager', 'Alibaba'),
  ('ovirt', 'Leave oVirt, which is no longer supported',
    '4.14', 'first', 'platform-dropped', NULL, ['oVirt'], NULL, NULL),
  ('kuryr', 'Migrate from Kuryr to OVN-Kubernetes',
    '4.15', NULL, 'network-plugin-removed', 'Kuryr', NULL, 'network', 'KuryrConfigured'),
  ('gcp-role-admin', 'Grant Role Admin to the GCP service account',
    '4.15', NULL, 'gcp-role-admin-needed', NULL, ['GCP'], 'cloud-credential', 'RoleAdmin'),
  ('ingress-certificate-sha1', 'Replace default ingress certificates signed with SHA-1',
    '4.16', NULL, 'ingress-certificate-sha1', NULL, NULL, 'ingress', 'weak SHA1'),
  ('openshift-sdn', 'Migrate from OpenShiftSDN to OVN-Kubernetes',
    '4.17', NULL, 'network-plugin-removed', 'OpenShiftSDN', NULL,
    'network', 'OpenShiftSDNConfigured|NetworkMigrationInProgress'),
  ('monitoring-unknown-keys', 'Remove unknown and repeated keys from the monitoring configuration',
    '4.18', NULL, 'monitoring-keys-unknown', NULL, NULL, 'monitoring', '(unknown|duplicate) field|already set'),
  ('cgroup-v2', 'Move from cgroup v1 to v2',
    '4.19', NULL, 'cgroup-v1-removed', NULL, NULL, 'machine-config', 'ClusterOnCgroupV1'),
  ('rhel-workers', 'Replace RHEL workers with RHCOS',
    '4.19', NULL, 'rhel-workers-unsupported', NULL, NULL, 'machine-config', 'RHELNodes'),
  ('gateway-api-crds', 'Keep only the standard Gateway API CRDs of v1.2.1',
    '4.19', NULL, 'gateway-api-crds-incompatible', 'v1.2.1', NULL, 'ingress', 'Incompatible Gateway API CRDs'),
  ('alertmanager-v1', 'Send alerts through the v2 API of Alertmanager',
    '4.19', NULL, 'monitoring-config-refused', 'alertmanager-v1', NULL, 'monitoring', 'apiVersion=v1'),
  ('monitoring-external-labels', 'Remove reserved external labels from the monitoring configuration',
    '4.20', NULL, 'monitoring-config-refused', 'external-labels', NULL, 'monitoring', 'label .* is reserved'),
  ('cluster-image-policy', 'Rename a ClusterImagePolicy named openshift',
    '4.21', NULL, 'image-policy-name-taken', NULL, NULL, 'machine-config', 'ConflictingClusterImagePolicy'),
  ('boot-image-age', 'Update boot images from before 4.13',
    '4.23', NULL, 'boot-image-too-old', '4.13 9.2', NULL, 'machine-config', 'ClusterBootImageSkewError'),
  ('prometheus-adapter', 'Remove k8sPrometheusAdapter from the monitoring configuration',
    '4.23', NULL, 'monitoring-config-refused', 'prometheus-adapter', NULL, 'monitoring', 'k8sPrometheusAdapter'),
  ('runc', 'Move from runc to crun',
    '4.23', NULL, 'runc-in-use', NULL, NULL, NULL, NULL),
  ('haproxy-2.8', 'Move from HAProxy 2.8',
    '5.1', NULL, 'haproxy-version-removed', '2.8', NULL, 'ingress', 'haproxy .* is being removed'),
  ('selinux-mount', 'Resolve SELinux label conflicts on shared volumes',
    '5.1', NULL, 'selinux', NULL, NULL, NULL, 'SELinuxMount'),
  ('dockershim', 'Move from dockershim to a CRI runtime',
    '1.24', NULL, 'dockershim-removed', NULL, NULL, NULL, NULL),
  ('selinux-mount', 'Resolve SELinux label conflicts on shared volumes',
    '1.37', NULL, 'selinux', NULL, NULL, NULL, NULL)
),
-- What no dump shows. Each stays unknown, unless its guard is already running and does not object.
checks_by_hand (id, title, release, span, platforms, guard, refusal, advice, command) AS (
  VALUES
  ('platform', 'Meet the prerequisites of the platform',
    '4.9', 'each', ['unknown'], 'version', NULL,
    'The input does not say which platform the cluster runs on.',
    'oc get infrastructure cluster -o yaml > infrastructure.yaml'),
  ('webhook-certificate-san',
    'Reissue certificates of webhooks, aggregated APIs and identity providers that have no Subject Alternative Name',
    '4.10', NULL, NULL, 'version', 'InvalidCerts|InvalidProviderCerts',
    'The collected data does not hold these certificates. The cluster checks them once it runs 4.9, and the command '
      || 'must then show no Upgradeable=False about them.',
    'oc adm upgrade'),
  ('cpu-level', 'Run on CPUs of x86-64-v2, POWER9, z14 or later',
    '4.13', NULL, NULL, NULL, NULL,
    'RHEL 9 does not start on an older CPU, and the cluster does not check. A virtual machine may hide CPU features. '
      || 'On x86, the command must print sse4_2 for each node.',
    'for node in $(oc get nodes -o name); do oc debug -q $node -- grep -m1 -ow sse4_2 /proc/cpuinfo; done'),
  ('default-sccs', 'Undo edits to the default SCCs',
    '4.14', NULL, NULL, 'version', 'ModifiedSccResources',
    'The upgrade resets them, which can stop pods that rely on an edit. The cluster compares them once it runs 4.13, '
      || 'and the command must then show no Upgradeable=False about them.',
    'oc adm upgrade'),
  ('cgroup-v2', 'Move from cgroup v1 to v2',
    '1.35', NULL, NULL, NULL, NULL,
    'By default kubelet no longer starts on cgroup v1, and a Node does not say which it has. '
      || 'On each node, the command must print cgroup2fs.',
    'stat -fc %T /sys/fs/cgroup')
  UNION ALL
  SELECT
    'removed-apis', 'Move clients off the APIs that the release removes',
    unnest(['1.22', '1.25', '1.26', '1.27', '1.29', '1.32']), NULL, NULL, NULL, NULL,
    'Only OpenShift keeps a record of callers. The command lists the deprecated APIs that one API server has been '
      || 'asked for since it started.',
    'kubectl get --raw /metrics | grep ^apiserver_requested_deprecated_apis'
),
-- Keys of the ConfigMap admin-acks. `gated_since` is the first patch release that asks for one.
gates (id, title, release, gated_since, rule, setting, platforms, guard, refusal) AS (VALUES
  ('ack-4.8-kube-1.22-api-removals-in-4.9', 'Acknowledge the API removals of Kubernetes 1.22',
    '4.9', '4.8.14', 'ack-api-removals', 'https://access.redhat.com/articles/6329921', NULL, 'version', 'APIs'),
  ('ack-4.11-kube-1.25-api-removals-in-4.12', 'Acknowledge the API removals of Kubernetes 1.25',
    '4.12', '4.11.6', 'ack-api-removals', 'https://access.redhat.com/articles/6955381', NULL, 'version', 'APIs'),
  ('ack-4.12-kube-1.26-api-removals-in-4.13', 'Acknowledge the API removals of Kubernetes 1.26',
    '4.13', '4.12.8', 'ack-api-removals', 'https://access.redhat.com/articles/6958394', NULL, 'version', 'APIs'),
  ('ack-4.12-kube-126-vsphere-migration-in-4.14', 'Patch vSphere for CSI migration, or acknowledge the risk',
    '4.13', '4.12.38', 'ack-vsphere-migration', NULL, ['VSphere'], 'storage', 'CSI migration'),
  ('ack-4.13-kube-1.27-api-removals-in-4.14', 'Acknowledge the API removals of Kubernetes 1.27',
    '4.14', '4.13.7', 'ack-api-removals', 'https://access.redhat.com/articles/6958395', NULL, 'version', 'APIs'),
  ('ack-4.13-kube-127-vsphere-migration-in-4.14', 'Patch vSphere for CSI migration, or acknowledge the risk',
    '4.14', '4.13.14', 'ack-vsphere-migration', 'CSIWithMigrationDriver', ['VSphere'], 'storage', 'CSI migration'),
  ('ack-4.15-kube-1.29-api-removals-in-4.16', 'Acknowledge the API removals of Kubernetes 1.29',
    '4.16', '4.15.17', 'ack-api-removals', 'https://access.redhat.com/articles/7031404', NULL, 'version', 'APIs'),
  ('ack-4.15-route-config-not-supported-in-4.16', 'Replace Route certificates signed with SHA-1',
    '4.16', '4.15.18', 'ack-route-certificates', NULL, NULL, 'ingress', '[Rr]oute'),
  ('ack-4.18-kube-1.32-api-removals-in-4.19', 'Acknowledge the API removals of Kubernetes 1.32',
    '4.19', '4.18.13', 'ack-api-removals', 'https://access.redhat.com/articles/7112216', NULL, 'version', 'APIs'),
  ('ack-4.18-gateway-api-management-in-4.19', 'Acknowledge that OpenShift takes over the Gateway API CRDs',
    '4.19', '4.18.7', 'ack-gateway-api', NULL, NULL, 'ingress', 'Gateway API CRDs have'),
  ('ack-4.18-boot-image-opt-out-in-4.19', 'Choose whether OpenShift updates the boot images',
    '4.19', '4.18.16', 'ack-boot-images', NULL, ['AWS', 'GCP'], 'machine-config', 'boot image configuration'),
  ('ack-4.18-aarch64-bootloader-4.19', 'Check the boot loaders of arm64 nodes',
    '4.19', '4.18.16', 'ack-arm64-boot-loader', NULL, NULL, 'machine-config', 'aarch64'),
  ('ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20',
    'Acknowledge the removal of admissionregistration v1beta1',
    '4.20', '4.19.15', 'ack-api-removals', 'https://access.redhat.com/articles/7130599', NULL, 'version', 'v1beta1'),
  ('ack-4.20-sigstore-in-4.21', 'Mirror the Sigstore signatures of the release',
    '4.21', '4.20.13', 'ack-mirrored-signatures', NULL, NULL, 'machine-config', 'Sigstore'),
  ('ack-4.21-boot-image-opt-out-in-4.22', 'Choose whether OpenShift updates the boot images',
    '4.22', '4.21.6', 'ack-boot-images', 'machinesets', ['Azure', 'VSphere'],
    'machine-config', 'boot image configuration')
)
SELECT *, row_number() OVER () AS position FROM requirements
UNION ALL BY NAME
SELECT *, 1000 + row_number() OVER () AS position FROM checks_by_hand
UNION ALL BY NAME
SELECT * REPLACE ('AdminAck.*' || refusal AS refusal), id AS ack_key, 2000 + row_number() OVER () AS position
FROM gates;
