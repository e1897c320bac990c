-- The cluster's DNS, if a failed call got no answer to its lookup. A name that has no record is the caller's matter.
CREATE MACRO failing_resolver(error) AS
if(
  regexp_matches(error, 'lookup [\w.-]+( on \S+)?: (server misbehaving|read udp |i/o timeout)'),
  ref('DNS', NULL, 'default'), NULL
);

-- The cluster-wide proxy, if a call failed there as any other would. A host that it refuses needs a step of its own.
CREATE MACRO failing_proxy(error) AS
if(
  error_type(error) IN ('proxy-connection', 'proxy-login')
    OR (error_type(error) = 'untrusted' AND regexp_matches(error, 'https://[\w.-]+\.(openshift\.com|redhat\.io)/')),
  ref('Proxy', NULL, 'cluster'), NULL
);
