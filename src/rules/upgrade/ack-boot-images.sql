/*
title: An upgrade turns on boot image updates
severity: warning
needs: [ClusterVersion, Infrastructure]
applies:
  when: is_due('ack-boot-images')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
message: >-
  {{#if is_collected}}The MachineConfiguration does not say whether to update boot images, so {{> needs-ack}}.
  {{else}}Most likely {{> needs-ack}}. It does unless spec.managedBootImages of the MachineConfiguration, which was not
  collected, says whether to update boot images.{{/if}}
why: >-
  After the upgrade the machine config operator replaces the boot image in every MachineSet, unless it was told not to.
  That would undo a custom image.
remedy: >-
  To keep the boot images, opt out in spec.managedBootImages of the MachineConfiguration, and the gate does not appear.
  To have them updated, acknowledge it.
commands:
  - oc get machineconfiguration.operator.openshift.io/cluster -o yaml
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key]
references:
  - https://github.com/openshift/machine-config-operator/pull/5027
  - https://github.com/openshift/openshift-docs/pull/111404
*/
WITH configured AS (
  SELECT
    count(*) > 0 AS is_collected,
    bool_or((body->>'$.spec.managedBootImages.machineManagers') IS NOT NULL) AS has_managers,
    any_value(body->>'$.spec.managedBootImages.machineManagers[*].resource') AS resources
  FROM objects
  WHERE kind = 'MachineConfiguration' AND api_group = 'operator.openshift.io'
)
SELECT due.*, is_collected
FROM prerequisites_of('ack-boot-images') AS due
CROSS JOIN configured
-- The later gate asks for a choice about one kind of resource.
WHERE if(setting IS NULL, has_managers, list_contains(resources, setting)) IS NOT TRUE
  AND (is_collected OR NOT is_confirmed)
  AND NOT EXISTS (
    FROM objects
    WHERE kind = 'Infrastructure' AND (body->>'$.status.platformStatus.azure.cloudName') = 'AzureStackCloud'
  );
