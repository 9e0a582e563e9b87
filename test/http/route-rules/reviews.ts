export default {
  'POST /projects/:project/next': 'reviewer',
  'PUT /projects/:project/reviews/:uuid': 'reviewer',
};
