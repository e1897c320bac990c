-- One row is a container that is not ready, with the output of its last run: the end of its log, and its messages.
CREATE TABLE failed_starts AS
SELECT
  namespace, pod, container, node, image, concat_ws(' ', lines[-2], lines[-1], exit_message, waiting_message) AS output,
  coalesce(log_tails.source_path, unhealthy_containers.source_path) AS source_path
FROM unhealthy_containers
LEFT JOIN log_tails USING (namespace, pod, container)
WHERE NOT is_ready AND NOT is_finished;
