export default {
  'POST /projects/:project/imports/preview': 'lead',
  'POST /projects/:project/imports': 'lead',
  'GET /projects/:project/imports/progress': 'lead',
  'GET /projects/:project/imports': 'lead',
  'GET /projects/:project/imports/:id/undo': 'lead',
  'DELETE /projects/:project/imports/:id': 'lead',
  'GET /projects/:project/data/items': 'lead',
  'GET /projects/:project/data/item': 'lead',
  'POST /projects/:project/data/item/ratings': 'lead',
  'POST /projects/:project/erasures': 'owner',
  'GET /projects/:project/export': 'lead',
  'POST /archives': 'user',
};
