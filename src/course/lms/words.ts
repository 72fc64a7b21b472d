// Moodle's headers come in the teacher's language. A column that is not here can be chosen by hand.

export const MOODLE_WORDS = {
  name: /^(full name|tam ad[ıi]?|ad[ıi]? soyad[ıi]?|полное имя|фио|全名|姓名|vollständiger name|nom complet|nombre completo)$/i,
  grade:
    /^(grade|mark|not|оценка|成绩|成績|评分|評分|bewertung|note|calificación|nota|valutazione|cijfer)$/i,
  maximum:
    /^(max|en yüksek|maksimum|azami|максим|最高|满分|滿分|bestwertung|note max|calificación máx|nota máx)/i,
  group: /^(group|grup|группа|小组|小組|分组|分組|群組|组|gruppe|groupe|grupo)$/i,
  status: /^(status|durum|статус|состояние|状态|狀態|statut|estado)$/i,
  feedback: /(feedback|geri ?bildirim|отзыв|комментари|反馈|回饋|评语|評語|retroalimentación)/i,
} as const;

export const LATE =
  /\blate\b|\bgeç(?!\p{L})|опоздан|позже|迟|遲|晚|逾期|过期|spät|retard|tarde|ritardo/iu;
export const DRAFT = /draft|taslak|черновик|草稿|entwurf|brouillon|borrador/i;
