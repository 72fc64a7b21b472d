export { mountLessonTools as default } from '#kit/page';
