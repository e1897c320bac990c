-- One row is among the first inputs that could not be analysed.
SELECT input, kind, message FROM failures ORDER BY input, cluster_id LIMIT 20
