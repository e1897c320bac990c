/*
title: The cluster cannot fetch its available updates
severity: warning
needs: [ClusterVersion]
parameters:
  grace_minutes: 30
symptom_of: [ClusterVersion/version]
caused_by:
  [dns-upstream-failing, dns-forward-loop, dns-pods-unplaced, proxy-unreachable, proxy-login-rejected, proxy-ca-untrusted]
related: [$resolver, $proxy]
alerts: [CannotRetrieveUpdates]
subject: ClusterVersion/version
message: The update service has been out of reach {{forHowLong since}}{{quote (or message reason)}}
why: The cluster runs as before, but is offered no updates, and is not told of their known risks.
remedy: >-
  Let the control plane nodes reach {{or host "the update service"}}, in DNS, the firewall and the Proxy. On a
  disconnected cluster, set the ClusterVersion's spec.upstream to a local OpenShift Update Service, or clear the channel
  with oc adm upgrade channel.
variants:
  untrusted:
    remedy: >-
      Append the CA that signs the certificate of {{or host "the update service"}}, or of the proxy that intercepts it,
      to ca-bundle.crt in the ConfigMap in openshift-config that spec.trustedCA of Proxy/cluster names, keeping the
      certificates that are there. If that field is empty, set it, even with no proxy. The change is rolled out to every
      node, and can reboot them.
  bad-answer:
    remedy: >-
      Set the ClusterVersion's spec.upstream to the full address of the update graph, which ends in
      /api/upgrades_info/v1/graph on an OpenShift Update Service, or remove it to use the default. If it is right, allow
      it in the proxy, or wait for the service to recover.
evidence: [reason]
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cincinnati/cincinnati.go
*/
SELECT
  *, nullif(regexp_extract(message, 'https?://([^/"]+)', 1), '') AS host,
  failing_resolver(message) AS resolver, failing_proxy(message) AS proxy,
  CASE WHEN contains(message, 'x509') THEN 'untrusted' WHEN reason LIKE 'Response%' THEN 'bad-answer' END AS variant
FROM cluster_version_faults
WHERE cause = 'update-service' AND NOT is_installing AND NOT is_recent(since, known_captured_at, $grace_minutes)
  AND reason IN ('RemoteFailed', 'ResponseFailed', 'ResponseInvalid', 'InvalidURI', 'InvalidRequest');
