-- One row is an entry of `repeated_errors` that may tell why its pod is not ready: no ready pod logs the same.
CREATE VIEW unready_errors AS
SELECT namespace, pod, container, times, error
FROM repeated_errors
LEFT JOIN (SELECT namespace, name AS pod, is_ready FROM pods) USING (namespace, pod)
QUALIFY bool_or(is_ready) OVER (PARTITION BY namespace, container, error) IS NOT TRUE;
