-- One row is a file of `etcd_info` that was read. It tells "no alarms" from "no list of alarms".
CREATE TABLE etcd_reports (name VARCHAR, source_path VARCHAR);
