export default {
  'POST /projects/:project/reading': 'reviewer',
  'GET /projects/:project/reading/item': 'reviewer',
  'PUT /projects/:project/reading/read': 'reviewer',
  'PUT /projects/:project/reading/access': 'lead',
  'PUT /projects/:project/notes/:uuid': 'reviewer',
  'GET /projects/:project/findings': 'lead',
  'POST /projects/:project/board': 'lead',
  'POST /projects/:project/board/changes': 'lead',
  'POST /projects/:project/board/proposals': 'lead',
  'GET /projects/:project/board/dimension': 'lead',
  'POST /projects/:project/board/dimension': 'lead',
};
