/** How much of one kind the input holds, in one namespace or in the whole cluster. No row means not collected. */
CREATE TABLE coverage (
  api_group VARCHAR, -- Empty for the core group; NULL for data other than objects
  kind VARCHAR,      -- A kind of object, or of other data such as `alerts`
  namespace VARCHAR, -- NULL for the whole cluster
  state VARCHAR      -- `complete` (an empty list too), `sample` (proves nothing about the rest) or `damaged`
);
