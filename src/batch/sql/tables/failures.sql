-- One row is an input that could not be analysed.
SELECT input, cluster_id, kind, message FROM failed_inputs
