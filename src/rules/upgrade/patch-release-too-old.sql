/*
title: The patch release is too old to upgrade from
severity: warning
needs: [[ClusterVersion, ClusterOperator]]
applies:
  when: is_due('patch-release-too-old')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: SELECT 'ClusterVersion' AS kind FROM upgrade_ends WHERE major_minor_patch(version) IS NULL
upgrade: blocks
subject: ClusterVersion/version
message: The upgrade to {{before_release}} starts from {{minimum_version}} or later, and the cluster runs {{version}}.
why: >-
  The update service offers a minor release's newest builds only to clusters that have certain fixes and checks. A few
  of its early builds may be reached from an older patch.
remedy: >-
  {{#if lacks_channel}}The cluster has no update channel, so it is offered no updates. Set the channel to
  stable-{{from_release}}, then update to the newest patch release of {{from_release}} that it offers. A disconnected
  cluster needs that release mirrored instead.
  {{else}}First update to the newest patch release of {{from_release}} that oc adm upgrade lists.{{/if}}
commands:
  # `oc adm upgrade channel` is not in the client of 4.8.
  - >-
    {{#if lacks_channel}}oc patch {{subject}} --type=merge -p '{"spec":{"channel":"stable-{{from_release}}"}}'{{/if}}
  - oc adm upgrade
evidence: [before_release, version, minimum_version]
references:
  - https://github.com/openshift/cincinnati-graph-data/tree/master/build-suggestions
*/
WITH offered AS (
  SELECT unnest(
    list_concat(body->>'$.status.availableUpdates[*].version', body->>'$.status.conditionalUpdates[*].release.version')
  ) AS offer
  FROM objects
  WHERE kind = 'ClusterVersion' AND api_group = 'config.openshift.io'
)
SELECT due.*, version, lacks_channel
FROM prerequisites_of('patch-release-too-old') AS due
CROSS JOIN upgrade_ends
-- The update service knows better than the minimum, which has risen over time.
ANTI JOIN offered ON if(
  major_minor(exact_target) = major_minor(before_release),
  offer = exact_target,
  major_minor(offer) = major_minor(before_release)
)
WHERE major_minor_patch(version) < major_minor_patch(minimum_version);
